job "regions" {
  dynamic "group" {
    for_each = { eu = "Europe", us = "America" }
    labels   = [group.key]

    content {
      task "app" {
        driver = "raw_exec"

        config {
          command = "true"
        }

        env {
          PLACE = group.value
        }

        template {
          destination = "local/app.conf"
          data        = <<-EOT
            {{ key "app/greeting" }} {{ env "PLACE" }}
            {{ range service "${group.key}.web" }}{{ .Address }}:{{ .Port }}{{ end }}
          EOT
        }
      }
    }
  }
}
