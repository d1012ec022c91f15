#pragma once

#include <QString>

#include <string>

namespace jobwright::model {

/// The bytes of a file below resources/ that is built in, such as `examples/shop.nomad.hcl`.
[[nodiscard]] std::string bundledText(const QString& path);

} // namespace jobwright::model
