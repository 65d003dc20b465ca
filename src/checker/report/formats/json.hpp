// What the two JSON formats share.
#pragma once

#include "result/points.hpp"

#include <nlohmann/json.hpp>

namespace ttt {

using Json = nlohmann::ordered_json;

inline std::string dumped(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Whole points stay whole numbers.
inline Json numberOf(Points points) {
    return Json::parse(points.text());
}

/// An object with one long array, held as text with an item to a line.
class Listing {
public:
    void add(const Json& item) { items.append(items.empty() ? "\n" : ",\n").append(dumped(item)); }

    std::string finish(Json head, const char* arrayName, const Json& tail = {}) const {
        constexpr std::string_view CLOSING = "]}";
        head[arrayName] = Json::array();
        std::string text = dumped(head);
        text.resize(text.size() - CLOSING.size());
        text.append(items).append("\n]");
        return text + (tail.empty() ? "}" : ',' + dumped(tail).substr(1)) + '\n';
    }

private:
    std::string items;
};

} // namespace ttt
