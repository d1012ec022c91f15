#pragma once

#include "backend/cluster/data_source.h"
#include "backend/golib/json_reader.h"
#include "backend/golib/json_writer.h"

/// Records as JSON. The field names are those of the agents' APIs, so one reader serves replies and snapshots.
namespace jobwright::cluster {

/// Reads an array of the records that `kind` gives.
[[nodiscard]] Records readRecords(Query::Kind kind, const json::Node& array);
/// Reads the body of an agent's successful reply. Throws a `Failure`.
[[nodiscard]] Answer readReply(Query::Kind kind, std::string_view body, Records readSoFar = {});
[[nodiscard]] bool mayBeLong(Query::Kind kind);
/// Reads whole records from the `start` of a long reply, so that all of it need never be in memory. Returns how many
/// bytes after the first to remove, which leaves a list of the other records.
[[nodiscard]] size_t readAhead(Query::Kind kind, std::string_view start, Records& records);

void writeRecords(json::Writer& writer, const Records& records);

} // namespace jobwright::cluster
