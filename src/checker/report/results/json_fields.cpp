#include "report/results/json_fields.hpp"

#include <boost/algorithm/hex.hpp>

namespace ttt {

Fields::Fields(const nlohmann::json& value, std::string path)
    : fields(&value), place(std::move(path)) {}

bool Fields::has(const std::string& key) const {
    return !field(key).is_null();
}

bool Fields::flag(const char* key) const {
    if (has(key) && !field(key).is_boolean()) {
        throw damage(key, "is not true or false");
    }
    return has(key) && field(key).get<bool>();
}

int Fields::number(const char* key, int lowest, int highest) const {
    return numberIn(field(key), key, lowest, highest);
}

std::string Fields::text(const std::string& key) const {
    return textIn(field(key), key);
}

std::string Fields::textOr(const char* key, const std::string& otherwise) const {
    return has(key) ? text(key) : otherwise;
}

std::string Fields::bytes(const char* key, const std::string& otherwise) const {
    const std::string hexKey = std::string(key) + "_hex";
    try {
        return has(hexKey) ? boost::algorithm::unhex(text(hexKey)) : otherwise;
    } catch (const boost::algorithm::hex_decode_error&) {
        throw damage(hexKey, "is not hexadecimal");
    }
}

std::vector<int> Fields::numbers(const char* key, int highest) const {
    std::vector<int> items;
    for (const nlohmann::json& item : list(key)) {
        items.push_back(numberIn(item, key, 0, highest));
    }
    return items;
}

std::vector<std::string> Fields::texts(const char* key) const {
    std::vector<std::string> items;
    for (const nlohmann::json& item : list(key)) {
        items.push_back(textIn(item, key));
    }
    return items;
}

Fields Fields::object(const char* key) const {
    return {field(key), place + '.' + key};
}

std::vector<Fields> Fields::objects(const char* key) const {
    std::vector<Fields> items;
    for (const nlohmann::json& item : list(key)) {
        items.emplace_back(item, place + '.' + key + '[' + std::to_string(items.size()) + ']');
    }
    return items;
}

std::runtime_error Fields::damage(const std::string& key, const std::string& what) const {
    return std::runtime_error("it is damaged: " + place + '.' + key + ' ' + what);
}

const nlohmann::json& Fields::field(const std::string& key) const {
    static const nlohmann::json missing;
    const auto found = fields->find(key);
    return found == fields->end() ? missing : *found;
}

const nlohmann::json& Fields::list(const char* key) const {
    if (has(key) && !field(key).is_array()) {
        throw damage(key, "is not a list");
    }
    return field(key);
}

int Fields::numberIn(const nlohmann::json& value, const char* key, int lowest, int highest) const {
    if (!value.is_number_integer() || value.get<double>() < lowest ||
        value.get<double>() > highest) {
        throw damage(key, "is not a whole number from " + std::to_string(lowest) + " to " +
                              std::to_string(highest));
    }
    return value.get<int>();
}

std::string Fields::textIn(const nlohmann::json& value, const std::string& key) const {
    if (!value.is_string()) {
        throw damage(key, value.is_null() ? "is missing" : "is not text");
    }
    return value.get<std::string>();
}

} // namespace ttt
