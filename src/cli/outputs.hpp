// The reports that --format and --output ask for, and where each one goes.
#pragma once

#include "cli/arguments.hpp"
#include "cli/inputs.hpp"
#include "cli/messages.hpp"
#include "report/report.hpp"

namespace ttt {

struct Destination {
    Format format = Format::Text;
    std::optional<std::string> file; ///< None for stdout.
};

using Destinations = std::vector<Destination>;

/// Several reports come in pairs: `--format json --output a.json --format html --output a.html`.
/// With only one --output, the order does not matter, and the last --format counts.
Destinations destinationsFrom(const Arguments& arguments);

/// The files that reports may be written to, to be checked before the work starts.
std::vector<Target> reportTargets(const Arguments& arguments, const Destinations& destinations);

/// After a signal, each report goes to FILE.incomplete, which spares an earlier complete one, and
/// the signal then ends us. `lastWords` go to stderr after the warnings, and before any report goes
/// to stdout.
void deliverReports(const Destinations& destinations,
                    const std::function<std::string(std::size_t)>& finish, int signal,
                    std::string_view lastWords);

template <typename Item>
class Reports {
public:
    Reports(Destinations chosen, ReportStyle style,
            std::unique_ptr<Report<Item>> (*make)(Format, const ReportStyle&))
        : destinations(std::move(chosen)) {
        style.warn = printWarning;
        for (const Destination& output : destinations) {
            style.paint = {!output.file && colorByDefault()};
            reports.push_back(make(output.format, style));
        }
    }

    void add(const Item& item) {
        for (const auto& report : reports) {
            report->add(item);
        }
    }

    void deliver(int signal, std::string_view lastWords = "") {
        deliverReports(
            destinations, [&](std::size_t index) { return reports[index]->finish(); }, signal,
            lastWords);
    }

private:
    Destinations destinations;
    std::vector<std::unique_ptr<Report<Item>>> reports;
};

} // namespace ttt
