#pragma once

#include "app/cli/support/reply.h"
#include "core/explain/explanation.h"

#include <QJsonArray>

namespace nonet::cli {

/// Steps as they will be printed. That is far less to hold than their links and marks.
class StepTranscript {
public:
    StepTranscript(const Shape& shape, bool json) : shape_(shape), isJson_(json) {}

    /// JSON has no headings.
    void add(const QString& heading, const Step& step, const Explanation& explanation);

    /// One of these has the steps, as the constructor was told.
    void print(Reply& reply) const;
    const QJsonArray& json() const { return json_; }

private:
    const Shape& shape_;
    bool isJson_;
    std::vector<std::string> texts_;
    QJsonArray json_;
};

QJsonArray jsonOf(std::span<const Candidate> candidates, const Shape& shape);

} // namespace nonet::cli
