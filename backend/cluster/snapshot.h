#pragma once

#include "backend/cluster/data_source.h"
#include "backend/text/failure.h"

#include <mutex>

namespace jobwright::cluster {

/// Recorded answers. A read that they cover, directly or through a wider one, is answered as the cluster would
/// have; any other fails as "not captured". docs/snapshots.md describes the file.
class Snapshot : public DataSource {
public:
    static constexpr int formatVersion = 1;

    struct Header {
        /// RFC 3339.
        std::string taken;
        /// By the agent's name, in small letters.
        std::map<std::string, std::string> addresses;
    };

    Snapshot(Header header, Answers answers) : m_header(std::move(header)), m_answers(std::move(answers)) {}

    /// A cluster that holds nothing.
    [[nodiscard]] static std::shared_ptr<Snapshot> empty();
    /// Also reads what `consul kv export` writes.
    [[nodiscard]] static Outcome<std::shared_ptr<Snapshot>> fromJson(std::string_view text);
    /// Without `includesSecrets`, Nomad variables and Vault secrets keep their field names and lose their values.
    [[nodiscard]] std::string toJson(bool includesSecrets) const;

    [[nodiscard]] const Header& header() const { return m_header; }
    [[nodiscard]] const Answers& answers() const { return m_answers; }
    /// The reads that failed or were filtered, in words.
    [[nodiscard]] std::vector<std::string> gaps() const;
    [[nodiscard]] Answer read(const Query& query) override;

private:
    using Derived = std::optional<Answer>;

    [[nodiscard]] const Answer* recorded(const Query& query) const;
    [[nodiscard]] Derived derive(Query query) const;
    [[nodiscard]] Derived deriveKeys(const Query& query) const;
    [[nodiscard]] Derived deriveCatalog(const Query& query) const;
    [[nodiscard]] Derived deriveNomad(const Query& query) const;
    [[nodiscard]] Derived deriveVault(const Query& query) const;

    Header m_header;
    Answers m_answers;
    std::mutex m_mutex;
    Answers m_derived;
};

} // namespace jobwright::cluster
