#pragma once

#include <QLockFile>
#include <QStringList>
#include <QThreadPool>

#include <memory>
#include <string>
#include <vector>

namespace jobwright::model {

struct Unsaved {
    QString path;
    QString name;
    std::string text;
    /// What its file held when the text was last read or saved.
    std::string savedText;
};

/// A place where unsaved text outlives a crash.
class Recovery {
public:
    Recovery();
    ~Recovery();
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;

    /// What programs that did not end in good order have left. Their copies go once `keep` has written new ones.
    [[nodiscard]] std::vector<Unsaved> takeOver();
    void keep(std::vector<Unsaved> unsaved);

private:
    QString m_file;
    /// Tells other instances that this one is alive, and that it has taken over those of the dead.
    std::vector<std::unique_ptr<QLockFile>> m_locks;
    QStringList m_takenOver;
    /// One thread, so that the copies are written in order.
    QThreadPool m_writer;
};

} // namespace jobwright::model
