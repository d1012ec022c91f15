# Nomad accepts this job, and every group then fails to pull its image.
#
# The iterator is named "release", so "group.value" means nothing here.
# Nomad leaves a name that it does not know for the client to resolve,
# and sends ${group.value.version} as it stands.
# Look at Evaluated, and at the warnings under Problems.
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
        version = "${group.value.version}"
      }

      task "app" {
        driver = "docker"

        config {
          image = "example/app:${group.value.version}"
        }

        env {
          VERSION = "${group.value.version}"
        }

        template {
          destination = "local/version.txt"
          data        = "{{ env \"NOMAD_GROUP_NAME\" }} runs {{ env \"VERSION\" }}\n"
        }
      }
    }
  }
}
