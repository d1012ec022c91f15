#pragma once

#include "backend/render/functions/fields.h"

/// Go values to and from text, each as the Go package that consul-template uses. All throw a `Failure`.
namespace jobwright::render {

[[nodiscard]] std::string toJson(const Value& value, size_t indent = 0, bool escapesHtml = true);
[[nodiscard]] std::string toYaml(const Value& value);
[[nodiscard]] Value fromYaml(std::string_view text);
[[nodiscard]] std::string toToml(const Value& value);
/// go-spew's `Sdump`, and its `%v` with or without the types.
[[nodiscard]] std::string spewDump(const Value& value);
[[nodiscard]] std::string spewInline(const Value& value, bool showsTypes, bool namesFields);

} // namespace jobwright::render
