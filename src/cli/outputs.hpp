// The reports that --format and --output ask for, and where each one goes.
#pragma once

#include "cli/arguments.hpp"
#include "cli/inputs.hpp"
#include "report/report.hpp"

namespace ttt {

struct Destination {
    Format format = Format::Text;
    std::optional<std::string> file; ///< None for stdout.
};

using Destinations = std::vector<Destination>;

/// Of several outputs, each takes the format before it. A lone one takes the last, wherever it is.
Destinations destinationsFrom(const Arguments& arguments);

/// The files that reports may be written to, to be checked before the work starts.
std::vector<Target> reportTargets(const Arguments& arguments, const Destinations& destinations);

class Reports {
public:
    Reports(const Destinations& destinations, ReportStyle style);

    void addCase(const WordedCheck& check);
    void addSubmission(const ScoredHandIn& submission);

    /// After a signal, each report goes beside the complete one, and the signal then ends us.
    /// `lastWords` go to stderr after the warnings, and before any report goes to stdout.
    void deliver(int signal, std::string_view lastWords = "");

private:
    std::vector<std::pair<Destination, std::unique_ptr<Report>>> reports;
};

} // namespace ttt
