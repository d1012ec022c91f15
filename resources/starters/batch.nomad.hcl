job "report" {
  type = "batch"

  group "report" {
    task "run" {
      driver = "docker"

      config {
        image   = "busybox:1.37"
        command = "echo"
        args    = ["done"]
      }
    }
  }
}
