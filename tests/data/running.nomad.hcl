# Each edit in edits.txt replaces a piece of this text.
job "running" {
  # job

  group "web" {
    # group

    network {
      port "http" {}
    }

    service {
      provider = "nomad"
      name = "front"
      port = "http"
      tags = ["a"]
    }

    task "app" {
      driver = "raw_exec"
      # task

      config {
        command = "/bin/sleep"
        args    = ["600"]
      }

      env {
        MODE = "one"
      }

      resources {
        cpu    = 100
        memory = 64
      }

      template {
        destination   = "local/app.conf"
        change_mode   = "signal"
        change_signal = "SIGCONT"
        data          = <<-EOT
          domain {{ key "shop/domain" }}
          {{ range service "api" }}{{ .Address }}:{{ .Port }} {{ .Tags }}
          {{ end }}{{ range tree "shop/regions" }}{{ .Key }}={{ .Value }}
          {{ end }}{{ range service "postgres|any" }}{{ .Node }} {{ .Status }}
          {{ end }}
        EOT
      }
    }
  }
}
