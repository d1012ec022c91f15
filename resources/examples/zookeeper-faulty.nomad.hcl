# The template lists the task's own service, which is registered only once the
# task runs. So ZOO_SERVERS is empty at the start and, under noop, for good.
# Look at Run order, and click in the task's lane in the Timeline.
job "zookeeper" {
  group "ensemble" {
    count = 3

    network {
      port "peer" {}
    }

    task "zookeeper" {
      driver = "docker"

      config {
        image = "zookeeper:3.9"
        ports = ["peer"]
      }

      service {
        name = "zookeeper"
        port = "peer"
      }

      template {
        destination = "local/servers.env"
        env         = true
        change_mode = "noop"
        data        = <<-EOT
          ZOO_SERVERS="{{ range service "zookeeper" }}{{ .Address }}:{{ .Port }} {{ end }}"
        EOT
      }
    }
  }
}
