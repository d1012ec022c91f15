job "nightly" {
  type = "batch"

  periodic {
    crons            = ["0 3 * * *"]
    prohibit_overlap = true
  }

  group "nightly" {
    task "run" {
      driver = "docker"

      config {
        image   = "busybox:1.37"
        command = "date"
      }
    }
  }
}
