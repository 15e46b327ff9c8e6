#include "app/scan/process.h"

#include "core/formats/pictures/scanning.h"

#include <QThreadPool>

#include <opencv2/core/utility.hpp>

#include <cstdio>
#include <ctime>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#else
#include <sys/resource.h>
#endif

namespace nonet::scanning {
namespace {

#ifndef Q_OS_WIN
void setSoftLimit(int resource, rlim_t most)
{
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(most, limit.rlim_max);
    setrlimit(resource, &limit);
}
#endif

} // namespace

void prepareProcess()
{
    cv::setNumThreads(0);
    QThreadPool::globalInstance()->setMaxThreadCount(1);
#ifdef Q_OS_WIN
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#else
    setSoftLimit(RLIMIT_CORE, 0);
    // A sanitizer's own tables would count.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)                                \
    && !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
    setSoftLimit(RLIMIT_DATA, rlim_t{1536} << 20);
#endif
#endif
    startPageClock();
}

void startPageClock()
{
#ifndef Q_OS_WIN
    setSoftLimit(RLIMIT_CPU, std::clock() / CLOCKS_PER_SEC + pageSeconds);
#endif
}

} // namespace nonet::scanning
