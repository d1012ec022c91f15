# The group's service is registered before its tasks start, and the members go
# to a file that the task reads again on a signal.
job "zookeeper" {
  group "ensemble" {
    count = 3

    network {
      port "peer" {}
    }

    service {
      name = "zookeeper"
      port = "peer"
    }

    task "zookeeper" {
      driver = "docker"

      config {
        image = "zookeeper:3.9"
        ports = ["peer"]
      }

      template {
        destination   = "local/servers.cfg"
        change_mode   = "signal"
        change_signal = "SIGHUP"
        data          = <<-EOT
          {{ range $i, $peer := service "zookeeper|any" -}}
          server.{{ $i }}={{ $peer.Address }}:{{ $peer.Port }}
          {{ end -}}
        EOT
      }
    }
  }
}
