# Without a wait, every version writes the config before it starts the child.
# From 0.20.1 on, that holds with a wait too.
template {
  destination = "pgpool.conf"
  contents    = <<EOT
{{ range $i, $db := service "postgres" -}}
backend_hostname{{ $i }} = '{{ $db.Address }}'
backend_port{{ $i }} = {{ $db.Port }}
{{ end -}}
EOT
}

exec {
  command       = "pgpool -n -f pgpool.conf"
  reload_signal = "SIGHUP"
}
