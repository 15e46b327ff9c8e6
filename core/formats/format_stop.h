#pragma once

#include <QtGlobal>

#include <stop_token>

namespace nonet {

/// While it lives, the searches that readers and writers make on this thread give up once the token
/// is stopped. They lie at any depth of any format, and nothing on the way has a use for the token.
class FormatStop {
public:
    explicit FormatStop(const std::stop_token& stop);
    ~FormatStop();
    Q_DISABLE_COPY_MOVE(FormatStop)

    /// That of the innermost on this thread. Without one, it is never stopped.
    static std::stop_token token();

private:
    const std::stop_token* outer_;
};

} // namespace nonet
