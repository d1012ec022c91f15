# The datacenter is mistyped. Consul would take the policy, the read that
# follows would fail, and the next apply would find the name taken.
provider "consul" {
  datacenter = "dc11"
}

resource "consul_acl_policy" "shop" {
  name  = "shop"
  rules = <<-EOT
    key_prefix "shop/" {
      policy = "read"
    }
  EOT
}
