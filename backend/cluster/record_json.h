#pragma once

#include "backend/cluster/data_source.h"
#include "backend/golib/json_reader.h"
#include "backend/golib/json_writer.h"

/// Records as JSON. The field names are those of the agents' APIs, so one reader serves replies and snapshots.
namespace jobwright::cluster {

/// Reads an array of the records that `kind` gives.
[[nodiscard]] Records readRecords(Query::Kind kind, const json::Node& array);
/// Reads the body of an agent's successful reply. Throws a `Failure`.
[[nodiscard]] Answer readReply(Query::Kind kind, std::string_view body);

void writeRecords(json::Writer& writer, const Records& records);

} // namespace jobwright::cluster
