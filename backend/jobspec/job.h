#pragma once

#include "backend/golib/time.h"
#include "backend/hcl/syntax.h"
#include "backend/jobspec/schema.h"

#include <ranges>

namespace jobwright::jobspec {

/// An evaluated argument, or a whole free-form block as one object.
struct Setting {
    const Field* field = nullptr;
    /// Never null. Its origin is the argument's expression.
    hcl::Value value;
    ByteRange nameRange;
    /// The free-form block, whose syntax says where each key was written.
    const hcl::Block* block = nullptr;
    /// The value is written out, so a fix may replace it.
    bool isLiteral = false;
};

/// An evaluated block. A dynamic block has become one of these for each of its instances.
struct Node {
    /// Where the API form puts it, which for a static port or a default identity is not where it was written.
    const Field* field = nullptr;
    std::string_view type;
    std::string label;
    ByteRange header;
    /// Such as `group["eu"]`, if a dynamic block made it.
    std::string iteration;
    std::vector<Setting> settings;
    std::vector<Node> children;
    /// Something in it, other than in its groups and tasks, could not be evaluated.
    bool isDamaged = false;
    /// As written, which for an instance is its dynamic block. Null if Nomad implies it.
    const hcl::Block* block = nullptr;
    /// Where its header is. Only a consul-template config has blocks in several files.
    FileId file = mainFile;
    /// For a block with many children: for each type, the stretch of them that holds all of that type.
    std::vector<std::pair<size_t, size_t>> stretches;

    /// Makes look-ups among many children quick, here and below. The children must not change afterwards.
    void index();

    [[nodiscard]] const Setting* find(std::string_view name) const;
    /// Null if it is not set.
    [[nodiscard]] const hcl::Value& operator[](std::string_view name) const;
    [[nodiscard]] const std::string& text(std::string_view name) const { return (*this)[name].text(); }
    [[nodiscard]] bool flag(std::string_view name) const { return (*this)[name].isTrue(); }
    [[nodiscard]] int64_t number(std::string_view name, int64_t otherwise = 0) const;
    /// The argument's value if it is set, otherwise this block's header.
    [[nodiscard]] Span place(std::string_view name = {}) const;

    /// Where its label comes from: the `labels` of a dynamic block, otherwise its header.
    [[nodiscard]] Span labelPlace() const;
    [[nodiscard]] const Node* child(std::string_view childType) const;
    /// The first block at the end of `path`, or null.
    [[nodiscard]] const Node* descendant(std::initializer_list<std::string_view> path) const;
    [[nodiscard]] auto all(std::string_view childType) const
    {
        return stretchOf(childType)
            | std::views::filter([childType](const Node& node) { return node.type == childType; });
    }
    [[nodiscard]] std::span<const Node> stretchOf(std::string_view childType) const;
};

/// A block seen through the blocks that it inherits from, as a group's `update` is seen through the job's.
class Layers {
public:
    /// Innermost first; null ones are skipped.
    Layers(std::initializer_list<const Node*> layers);

    [[nodiscard]] bool exists() const { return !m_layers.empty(); }
    [[nodiscard]] const Setting* find(std::string_view name) const;
    [[nodiscard]] bool has(std::string_view name) const { return find(name) != nullptr; }
    [[nodiscard]] int64_t number(std::string_view name, int64_t otherwise = 0) const;
    [[nodiscard]] std::string_view text(std::string_view name, std::string_view otherwise = "") const;
    [[nodiscard]] bool flag(std::string_view name, bool otherwise = false) const;
    /// The value of the first of `names` that is set, otherwise the innermost block.
    [[nodiscard]] Span place(std::initializer_list<std::string_view> names = {}) const;

protected:
    std::vector<const Node*> m_layers;
};

/// What Nomad takes for a setting that is left out, where several rules need to know.
namespace defaults {
inline constexpr int64_t cpu = 100;
inline constexpr int64_t memory = 300;
inline constexpr int64_t minHealthyTime = 10 * golib::second;
inline constexpr int64_t healthyDeadline = 5 * golib::minute;
inline constexpr int64_t progressDeadline = 10 * golib::minute;
} // namespace defaults

[[nodiscard]] bool isDefaultIdentity(const Node& block);
[[nodiscard]] const std::string& idOf(const Node& job);
/// The ports in the `network` blocks of a group, or of a task's resources.
[[nodiscard]] std::vector<const Node*> portsOf(const Node& owner);
/// How many allocations the group starts with.
[[nodiscard]] int64_t countOf(const Node& group);
/// The name that `service` is registered under. `task` is null for a group's service.
[[nodiscard]] std::string serviceName(const Node& job, const Node& group, const Node* task, const Node& service);

struct Variable {
    enum class Origin : uint8_t { Unset, Default, Environment, VarFile, Override };

    std::string name;
    std::string description;
    /// Nothing if it has neither a type nor a default.
    std::optional<hcl::Type> type;
    hcl::Value value = hcl::Value::unknown();
    Origin origin = Origin::Unset;
    ByteRange header;
    FileId file = mainFile;
};

/// What a jobspec evaluates to. Where there were errors, it is as much as could be worked out.
struct Job {
    std::shared_ptr<const hcl::SyntaxTree> syntax;
    std::vector<Variable> variables;
    std::optional<Node> root;
    /// The syntax is sound enough for the blocks to be the ones that the author meant.
    bool hasSoundSyntax = false;
};

} // namespace jobwright::jobspec
