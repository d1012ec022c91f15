#pragma once

#include "backend/render/functions/fields.h"

namespace jobwright::render {

/// A key as `ls` and `tree` give it: named relative to the prefix asked for.
struct KeyPair {
    Value stored;
    std::string_view name;
};

// The record behind each is, in order: KeyPair, Instance, ServiceSummary, Node, NodeServices and JsonRecord.
extern const Type keyPairType, healthServiceType, catalogSnippetType, nodeType, catalogNodeType, caRootType;
/// Backed by a string value: the service's name.
extern const Type leafCertificateType;

// What the look-ups in Nomad and Vault give.
[[nodiscard]] const Type& nomadServiceRecord();
[[nodiscard]] const Type& nomadSnippetRecord();
[[nodiscard]] const Type& nomadItemsRecord();
[[nodiscard]] const Type& nomadMetadataRecord();
[[nodiscard]] const Type& secretRecord();

[[nodiscard]] Value keyPair(const Value& stored, std::string_view name);

} // namespace jobwright::render
