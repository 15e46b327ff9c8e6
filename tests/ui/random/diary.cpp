#include "tests/ui/random/diary.h"

#include <array>
#include <csignal>
#include <cstdio>
#include <deque>
#include <map>
#include <string>

// NOLINTNEXTLINE(readability-identifier-naming): the sanitizers' own, and null without them
extern "C" [[gnu::weak]] void __sanitizer_set_death_callback(void (*callback)());

namespace nonet::test {
namespace {

constexpr std::size_t mostDeedsKept = 60;
constexpr std::array fatalSignals{SIGABRT, SIGSEGV};

std::uint64_t seedPlayed = 0;
std::deque<std::string> lastDeeds;
std::map<int, struct sigaction> handlersBefore;

void printAndDie(int signal)
{
    Diary::print();
    sigaction(signal, &handlersBefore[signal], nullptr);
    // After a bad access the instruction runs again, and meets the earlier handler by itself.
    if (signal == SIGABRT)
        std::raise(signal);
}

void onSanitizerDeath(void (*callback)())
{
    if (__sanitizer_set_death_callback)
        __sanitizer_set_death_callback(callback);
}

} // namespace

Diary::Diary(std::uint64_t seed)
{
    seedPlayed = seed;
    struct sigaction handler {};
    handler.sa_handler = printAndDie;
    for (const int signal : fatalSignals)
        sigaction(signal, &handler, &handlersBefore[signal]);
    onSanitizerDeath(print);
}

Diary::~Diary()
{
    onSanitizerDeath(nullptr);
    for (const int signal : fatalSignals)
        sigaction(signal, &handlersBefore[signal], nullptr);
    lastDeeds.clear();
}

void Diary::note(const QString& deed)
{
    lastDeeds.push_back(deed.toStdString());
    if (lastDeeds.size() > mostDeedsKept)
        lastDeeds.pop_front();
}

void Diary::print()
{
    if (lastDeeds.empty())
        return;
    std::fprintf(stderr, "The last actions of seed %llu:\n",
                 static_cast<unsigned long long>(seedPlayed));
    for (; !lastDeeds.empty(); lastDeeds.pop_front())
        std::fprintf(stderr, "    %s\n", lastDeeds.front().c_str());
}

} // namespace nonet::test
