// Reading the fields of a JSON object that may be damaged. An error says where.
#pragma once

#include <nlohmann/json.hpp>

namespace ttt {

/// A field that is null counts as missing, and a missing list as empty.
class Fields {
public:
    /// `value` must outlive it. `path` is as jq would write it.
    Fields(const nlohmann::json& value, std::string path);

    bool has(const std::string& key) const;
    bool flag(const char* key) const;
    int number(const char* key, int lowest, int highest) const;
    std::string text(const std::string& key) const;
    std::string textOr(const char* key, const std::string& otherwise = "") const;

    /// What the field `KEY_hex` holds, if there is one.
    std::string bytes(const char* key, const std::string& otherwise) const;

    std::vector<int> numbers(const char* key, int highest) const;
    std::vector<std::string> texts(const char* key) const;
    Fields object(const char* key) const;
    std::vector<Fields> objects(const char* key) const;

    std::runtime_error damage(const std::string& key, const std::string& what) const;

private:
    const nlohmann::json& field(const std::string& key) const;
    const nlohmann::json& list(const char* key) const;
    int numberIn(const nlohmann::json& value, const char* key, int lowest, int highest) const;
    std::string textIn(const nlohmann::json& value, const std::string& key) const;

    const nlohmann::json* fields;
    std::string place;
};

} // namespace ttt
