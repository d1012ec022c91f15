#pragma once

#include "backend/cluster/live/connection.h"
#include "model/background.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace jobwright::model {
class Profiles;
}

namespace jobwright::app {

/// How to reach Consul, Nomad and Vault. With a name, that is kept as a profile.
class ConnectDialog : public QDialog {
    Q_OBJECT
public:
    ConnectDialog(model::Profiles& profiles, const cluster::Connection& connection, const QString& profile,
                  QWidget* parent);

    [[nodiscard]] cluster::Connection connection() const;
    /// Empty for none.
    [[nodiscard]] QString profile() const;

    void accept() override;

private:
    struct Fields {
        std::vector<std::pair<QLineEdit*, QString cluster::AgentConnection::*>> texts;
        QLineEdit* token = nullptr;
        QCheckBox* verifies = nullptr;
    };

    [[nodiscard]] QWidget* pageFor(cluster::Agent agent);
    void present(const cluster::Connection& connection);
    void test();

    model::Profiles& m_profiles;
    cluster::Connection m_connection;
    QComboBox* m_profile;
    QLabel* m_verdict;
    std::array<Fields, 3> m_fields;
    model::Background m_testing{model::Background::Kind::Waiting};
};

} // namespace jobwright::app
