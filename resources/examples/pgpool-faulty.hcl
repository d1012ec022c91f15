# With a wait, consul-template 0.20.0 starts the child at once, and writes its
# config only after the wait. Look at the Timeline, and try 0.19.5 and 0.20.1
# under Scenario > Versions.
wait {
  min = "5s"
  max = "20s"
}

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
