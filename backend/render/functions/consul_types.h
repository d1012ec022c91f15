#pragma once

#include "backend/render/functions/fields.h"

namespace jobwright::render {

/// A key as `ls` and `tree` give it: named relative to the prefix asked for.
struct KeyPair {
    /// Null in Go's zero value.
    const cluster::KeyValue* stored = nullptr;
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

/// Pointers to `pairs`, whose keys lie in the storage of `owner`.
[[nodiscard]] Values keyPairs(const Value& owner, std::vector<KeyPair> pairs);

} // namespace jobwright::render
