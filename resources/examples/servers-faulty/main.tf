# A template_file takes only strings as variables, and peers is a list.
variable "addresses" {
  default = ["10.0.3.1", "10.0.3.2", "10.0.3.3"]
}

data "template_file" "boot" {
  count    = length(var.addresses)
  template = <<-EOT
    #!/bin/sh
    exec server -id $${id} -join $${peers}
  EOT

  vars = {
    id    = count.index
    peers = var.addresses
  }
}

resource "aws_instance" "server" {
  count     = length(var.addresses)
  user_data = data.template_file.boot[count.index].rendered
}
