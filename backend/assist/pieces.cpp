#include "backend/assist/gestures.h"

#include "backend/text/strings.h"

namespace jobwright::assist {
namespace {

constexpr std::string_view dockerTask = R"(task "app" {
  driver = "docker"

  config {
    image = "nginx:1.27"
  }

  resources {
    cpu    = 100
    memory = 128
  }
})";

constexpr std::string_view checkedService = R"(service {
  name = "web"
  port = "http"

  check {
    type     = "http"
    path     = "/"
    interval = "10s"
    timeout  = "2s"
  }
})";

constexpr std::string_view envTemplate = R"(template {
  destination = "local/app.env"
  env         = true
  data        = <<-EOT
    LOG_LEVEL={{ keyOrDefault "app/log_level" "info" }}
  EOT
})";

constexpr std::string_view migrationTask = R"(task "migrate" {
  driver = "docker"

  lifecycle {
    hook = "prestart"
  }

  config {
    image = "busybox:1.36"
    args  = ["echo", "migrating"]
  }
})";

constexpr std::string_view logSidecar = R"(task "logs" {
  driver = "docker"

  lifecycle {
    hook    = "poststart"
    sidecar = true
  }

  config {
    image = "busybox:1.36"
    args  = ["sh", "-c", "tail -F /alloc/logs/*.stdout.0"]
  }
})";

/// For the blocks that are of no use empty, by the name of their schema's owner and their own.
const std::map<std::string_view, std::string_view> starts{
    {"Job.group", "group \"app\" {\n}"},
    {"TaskGroup.task", dockerTask},
    {"TaskGroup.volume", "volume \"data\" {\n  type   = \"host\"\n  source = \"data\"\n}"},
    {"Task.volume_mount", "volume_mount {\n  volume      = \"data\"\n  destination = \"/data\"\n}"},
    {"Task.template",
     "template {\n  destination = \"local/app.conf\"\n  data        = <<-EOT\n    name = {{ env \"NOMAD_TASK_NAME\" "
     "}}\n  EOT\n}"},
    {"Task.lifecycle", "lifecycle {\n  hook = \"prestart\"\n}"},
    {"Task.service", "service {\n  name = \"web\"\n}"},
    {"TaskGroup.service", "service {\n  name = \"web\"\n}"},
    {"Service.check", "check {\n  type     = \"tcp\"\n  interval = \"10s\"\n  timeout  = \"2s\"\n}"},
    {"NetworkResource.port", "port \"http\" {}"},
    {"top.variable", "variable \"name\" {\n  type    = string\n  default = \"\"\n}"},
    {".job", "job \"example\" {\n}"},
    {"ct.template", "template {\n  contents    = \"\"\n  destination = \"app.conf\"\n}"}};

} // namespace

std::vector<Piece> readyPieces()
{
    return {
        {phrase("Docker task"), "task", std::string(dockerTask), phrase("A container, with its image and resources.")},
        {phrase("HTTP service with check"), "service", std::string(checkedService),
         phrase("Registers a port, and tests it every ten seconds.")},
        {phrase("Env template from Consul"), "template", std::string(envTemplate),
         phrase("Gives the task variables from Consul's keys.")},
        {phrase("Migration prestart task"), "task", std::string(migrationTask),
         phrase("Runs to its end before the main tasks start.")},
        {phrase("Log sidecar"), "task", std::string(logSidecar),
         phrase("Runs beside the main tasks, and reads their output.")}};
}

Piece pieceFor(const jobspec::Field& field)
{
    const auto start = starts.find(concat(field.owner, ".", field.name));
    return {field.name, field.name,
            start != starts.end() ? std::string(start->second)
                                  : concat(field.name, field.isLabelled ? " \"name\"" : "", " {\n}"),
            jobspec::helpFor(field).text};
}

} // namespace jobwright::assist
