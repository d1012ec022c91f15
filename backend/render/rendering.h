#pragma once

#include "backend/cluster/data_source.h"
#include "backend/gotemplate/execution.h"
#include "backend/workload/workload.h"

/// consul-template: its functions, its passes, and what Nomad does with its output.
namespace jobwright::render {

/// What stands in for text that derives from a secret.
inline constexpr std::string_view mask = "••••••";

/// Something outside the template that it read.
struct Read {
    enum class Status : uint8_t {
        Found,
        /// There is nothing, and the template goes on without it.
        Empty,
        /// The real renderer would wait for it.
        Blocked,
        Pending,
        /// A preview does not fetch it, and shows a placeholder.
        Withheld,
    };

    /// consul-template's name for it, such as `kv.block(app/name)`.
    std::string name;
    Status status = Status::Pending;
    /// Why it is empty, blocked or withheld, or in what way it is incomplete.
    std::string why;
    /// The first call that asked for it, in the template.
    ByteRange place;
    cluster::Answer answer;
    /// What it asked the cluster first.
    std::optional<cluster::Query> query;
    /// It names something that does not exist, or a tag that nothing has.
    bool isUnknown = false;
    /// What was probably meant instead.
    std::string nearName;
    /// The name under which the user can set it, if it is a sample.
    std::string sample;
    /// Its name was computed from a secret.
    bool hasSecretName = false;
    /// The last pass still asked for it.
    bool isUsed = false;

    [[nodiscard]] std::string shownName(bool showsSecrets) const;
    [[nodiscard]] std::string shownWhy(bool showsSecrets) const;
};

struct EnvEntry {
    std::string name;
    std::string value;
    /// Its line in the output.
    ByteRange line;
    bool hasSecretName = false;
    bool hasSecretValue = false;

    [[nodiscard]] std::string_view shownName(bool showsSecrets) const
    {
        return hasSecretName && !showsSecrets ? mask : name;
    }
    [[nodiscard]] std::string_view shownValue(bool showsSecrets) const
    {
        return hasSecretValue && !showsSecrets ? mask : value;
    }
};

struct Rendering {
    enum class Status : uint8_t { Rendered, Blocked, Pending, Failed };

    Status status = Status::Blocked;
    /// Empty unless it rendered, or failed only as an env file.
    gotemplate::Output output;
    /// Of a blocked template: what it gives with nothing in place of the data that it waits for.
    gotemplate::Output draft;
    /// Null if it has no text.
    std::shared_ptr<const gotemplate::Template> parsed;
    std::vector<gotemplate::Error> missedKeys;
    /// `Origin::read` counts these from one.
    std::vector<Read> reads;
    /// Positions are in the template's text.
    std::optional<gotemplate::Error> error;
    bool failedToParse = false;
    /// The failing pass ran with stand-ins for data that had not arrived, and that data would have been fine.
    bool failedBeforeData = false;
    std::vector<EnvEntry> environment;

    /// The first read that it waits for; null if there is none.
    [[nodiscard]] const Read* blocker() const;
    [[nodiscard]] bool hasSecrets() const;
    [[nodiscard]] bool hasPlaceholders() const;
    /// The output, with the mask in place of each secret piece unless `showsSecrets`.
    [[nodiscard]] gotemplate::Output shownOutput(bool showsSecrets) const;
    [[nodiscard]] std::string shownError(bool showsSecrets) const;
    [[nodiscard]] const Read* readOf(gotemplate::Origin origin) const;
    /// The key, instance or variable behind a piece, in words; empty if there is none.
    [[nodiscard]] std::string describe(gotemplate::Origin origin, bool showsSecrets) const;
};

/// A template, and what became of it.
struct Preview {
    const workload::Process* process = nullptr;
    const workload::Template* source = nullptr;
    Rendering rendering;

    /// Where `render -out` writes it, from that folder.
    [[nodiscard]] std::string outputPath() const;
    /// Where `range` of the template's text was written.
    [[nodiscard]] Span placeOf(ByteRange range) const { return source->text->map.toSource(range); }
};

} // namespace jobwright::render
