#pragma once

#include "backend/jobspec/schema.h"
#include "backend/render/rendering.h"
#include "backend/text/diagnostic.h"

/// Consul's ACL policies.
namespace jobwright::acl {

struct Policy {
    std::string name;
    std::string description;
    std::string rules;
    /// Sorted; empty for all.
    std::vector<std::string> datacenters;
    Span span;
};

struct Rule {
    /// Such as `key_prefix`.
    std::string kind;
    std::string name;
    std::string access = "read";
    /// What needs it, and where that is written.
    std::vector<std::pair<std::string, Span>> needs;
};

/// A policy's rules, as a block.
[[nodiscard]] const jobspec::Field& rulesField();
/// Reports what Consul refuses, and what it accepts and ignores.
void checkRules(const workload::TemplateText& rules, Diagnostics& diagnostics);

/// The least that lets the templates read what they do, and the services register.
[[nodiscard]] std::vector<Rule> derive(const workload::Workload& workload, std::span<const render::Preview> previews);
/// Each rule with a comment on what needs it.
[[nodiscard]] std::string toHcl(const std::vector<Rule>& rules, const Sources& sources);

} // namespace jobwright::acl
