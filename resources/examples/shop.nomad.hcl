# Edit anything: the previews follow as you type.
job "shop" {
  group "edge" {
    task "nginx" {
      driver = "docker"

      template {
        destination   = "local/nginx.conf"
        change_mode   = "signal"
        change_signal = "SIGHUP"
        data          = <<-EOT
          upstream api {
          {{- range service "api" }}
            server {{ .Address }}:{{ .Port }};
          {{- end }}
          }

          server {
            listen {{ env "NOMAD_PORT_http" }};
            server_name {{ key "shop/domain" }};

            location / {
              proxy_pass http://api;
              proxy_read_timeout ${var.timeout};
            }
          }
        EOT
      }

      config {
        image   = "nginx:1.27"
        ports   = ["http"]
        volumes = ["local:/etc/nginx/conf.d"]
      }
    }

    network {
      port "http" {}
    }
  }

  # One group for each entry of var.regions.
  dynamic "group" {
    for_each = var.regions
    labels   = ["api-${group.key}"]

    content {
      count = group.value.count

      network {
        port "http" { to = 8080 }
      }

      service {
        name = "api"
        port = "http"
        tags = [group.key]
      }

      task "app" {
        driver = "docker"

        config {
          image = "example/shop-api:${group.value.version}"
          ports = ["http"]
        }

        env {
          REGION = group.key
        }

        template {
          destination = "secrets/app.env"
          env         = true
          data        = <<-EOT
            CURRENCY={{ key (print "shop/regions/" (env "REGION") "/currency") }}
            {{ range service "primary.postgres" -}}
            DB_ADDRESS={{ .Address }}:{{ .Port }}
            {{ end -}}
            {{ with nomadVar "nomad/jobs/shop" -}}
            DB_PASSWORD={{ .db_password | toJSON }}
            {{ end -}}
          EOT
        }
      }
    }
  }
}

variable "regions" {
  description = "Where the API runs, and which version."
  type        = map(object({ count = number, version = string }))
  default = {
    asia   = { count = 1, version = "2.4.1" }
    europe = { count = 3, version = "2.5.0" }
    us     = { count = 2, version = "2.4.1" }
  }
}

variable "timeout" {
  type    = string
  default = "30s"
}
