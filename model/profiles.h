#pragma once

#include "backend/cluster/live/connection.h"

#include <QMap>
#include <functional>

namespace jobwright::model {

/// Named connections. Their settings are stored with the others, and their tokens in the system's keychain. Where there
/// is none, tokens last until the program ends.
class Profiles : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    [[nodiscard]] static QStringList names();
    /// `done` is called once the keychain has answered, unless `context` is gone by then.
    void load(const QString& name, QObject* context, const std::function<void(const cluster::Connection&)>& done);
    void store(const QString& name, const cluster::Connection& connection);
    void remove(const QString& name);

signals:
    /// The keychain did not take a profile's tokens.
    void keptInMemory(const QString& name);

private:
    QMap<QString, QByteArray> m_tokens;
};

} // namespace jobwright::model
