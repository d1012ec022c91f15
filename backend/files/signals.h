#pragma once

#include <QProcess>

#include <csignal>
#include <unistd.h>

namespace jobwright::files {

/// To its whole group, if it leads one.
inline void sendSignal(const QProcess& process, int signal)
{
    if (const auto id = static_cast<pid_t>(process.processId()); id > 0)
        ::kill(getpgid(id) == id ? -id : id, signal);
}

} // namespace jobwright::files
