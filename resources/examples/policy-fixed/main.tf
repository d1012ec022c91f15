# With a connection, Plan shows what would be written, and Run asks first.
provider "consul" {
  datacenter = "dc1"
}

resource "consul_acl_policy" "shop" {
  name  = "shop"
  rules = <<-EOT
    key_prefix "shop/" {
      policy = "read"
    }
  EOT
}
