#pragma once

#include "backend/render/renderer.h"
#include "backend/text/strings.h"

namespace jobwright::render {

using gotemplate::Call;
using gotemplate::Function;
using gotemplate::Kind;
using gotemplate::Value;
using gotemplate::Values;
namespace types = gotemplate::types;

/// How to get one piece of cluster data, and what a template sees of it.
struct Dependency {
    std::string name;
    /// Reads from the source; may take several reads.
    std::function<cluster::Answer(cluster::DataSource&)> fetch;
    /// Nothing if the real renderer would wait. May explain itself in the read's `status` and `why`.
    std::function<std::optional<Value>(Read&, cluster::DataSource&)> present;
};

/// What the passes over one template share.
struct Session {
    const workload::Workload& workload;
    const workload::Process& process;
    const Surroundings& surroundings;
    Memory* memory = nullptr;
    std::vector<Read> reads;
    std::map<std::string, size_t, std::less<>> indexes;
};

/// One run over a template. Data that was not fetched before it began is noted and given a stand-in.
class Pass : public gotemplate::Execution {
public:
    /// With `fetchesAtOnce` there are no stand-ins, which is not what the real renderer does.
    Pass(const gotemplate::Template& parsed, bool failsOnMissingKey, limits::Budget& budget, Session& session,
         bool fetchesAtOnce);

    [[nodiscard]] static Pass& of(const Call& call) { return static_cast<Pass&>(call.execution); }
    [[nodiscard]] const Session& session() const { return m_session; }

    /// Nothing while the data has not arrived.
    [[nodiscard]] std::optional<Value> lookUp(const Call& call, const Dependency& dependency);
    /// Notes a read that is answered on the spot, and gives `value` its origin.
    [[nodiscard]] Value note(const Call& call, Read read, Value value);
    /// Marks the read behind `value` as one that the renderer waits for, although it has an answer.
    void waitFor(const Value& value);
    /// Text that stands in for what a preview will not compute; `why` becomes a hint.
    [[nodiscard]] Value placeholder(const Call& call, const std::string& why);
    /// The key of this call for `StableRandom`, which is the same in every preview of the document.
    [[nodiscard]] std::string randomPurpose(const Call& call);

    /// Fetches what this pass missed, and returns whether there was any.
    bool fetchMissed();

    /// The `scratch` of this pass.
    const Value scratch = Value::map(types::dictionary);

private:
    size_t use(const Call& call, const std::string& name);
    void fetch(size_t index, const Dependency& dependency);

    Session& m_session;
    bool m_fetchesAtOnce;
    std::map<size_t, Dependency> m_missed;
    std::map<size_t, std::optional<Value>> m_presented;
    size_t m_randomCalls = 0;
};

/// "absent", with the nearest of `names` if one is close; which it also notes in `read`.
template <typename Range>
[[nodiscard]] std::string absent(Read& read, std::string_view wanted, const Range& names)
{
    const std::string nearest = nearestName(wanted, names);
    read.isUnknown = true;
    read.nearName = nearest == wanted ? "" : nearest;
    return read.nearName.empty() ? phrase("absent") : phrase("absent; did you mean \"%1\"?", nearest);
}

/// As `split`, but it stops at the most that a list may hold.
[[nodiscard]] std::vector<std::string_view> splitToList(std::string_view text, std::string_view separator,
                                                        int64_t most = -1);

/// sprig reads a whole number out of almost anything, and takes the rest for zero.
[[nodiscard]] int64_t sprigInteger(const Value& value);

[[nodiscard]] std::span<const Function> consulFunctions();
[[nodiscard]] std::span<const Function> nomadFunctions();
[[nodiscard]] std::span<const Function> vaultFunctions();
[[nodiscard]] std::span<const Function> hostFunctions();
[[nodiscard]] std::span<const Function> textFunctions();
[[nodiscard]] std::span<const Function> collectionFunctions();
[[nodiscard]] std::span<const Function> mathFunctions();
[[nodiscard]] std::span<const Function> formatFunctions();
[[nodiscard]] std::span<const Function> sprigTextFunctions();
[[nodiscard]] std::span<const Function> sprigWordFunctions();
[[nodiscard]] std::span<const Function> sprigCollectionFunctions();
[[nodiscard]] std::span<const Function> sprigMathFunctions();
[[nodiscard]] std::span<const Function> sprigTimeFunctions();
[[nodiscard]] std::span<const Function> sprigCryptoFunctions();
[[nodiscard]] std::span<const Function> sprigVersionFunctions();
[[nodiscard]] std::span<const Function> sprigUrlFunctions();

} // namespace jobwright::render
