# Each reference names the iterator, so config, env and meta get each
# group's real version. Look at Evaluated.
job "releases" {
  dynamic "group" {
    for_each = {
      stable = { version = "1.8.3" }
      canary = { version = "1.9.0" }
    }
    iterator = release
    labels   = [release.key]

    content {
      meta {
        version = "${release.value.version}"
      }

      task "app" {
        driver = "docker"

        config {
          image = "example/app:${release.value.version}"
        }

        env {
          VERSION = "${release.value.version}"
        }

        template {
          destination = "local/version.txt"
          data        = "{{ env \"NOMAD_GROUP_NAME\" }} runs {{ env \"VERSION\" }}\n"
        }
      }
    }
  }
}
