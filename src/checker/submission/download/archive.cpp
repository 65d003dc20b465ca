#include "submission/download/archive.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "submission/download/zip_names.hpp"
#include "submission/files.hpp"

#include <filesystem>
#include <map>
#include <set>
#include <sstream>

namespace ttt {
namespace {

namespace fs = std::filesystem;

struct Member {
    std::string name;
    char kind = '-'; ///< As `ls` shows it.
    std::uint64_t size = 0;
    std::optional<Cause> problem;
};

/// bsdtar writes a backslash as two, and a byte that it cannot print as three octal digits.
std::string unescapedName(std::string_view text) {
    std::string name;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\\' || at + 1 == text.size()) {
            name += text[at];
        } else if (isDigit(text[++at])) {
            name += static_cast<char>(std::stoi(std::string(text.substr(at, 3)), nullptr, 8));
            at += 2;
        } else {
            const std::size_t control = std::string_view("abtnvfr").find(text[at]);
            name +=
                control == std::string_view::npos ? text[at] : static_cast<char>('\a' + control);
        }
    }
    return name;
}

bool leadsOutside(const fs::path& path) {
    return path.is_absolute() || isOneOf("..", path);
}

/// Reads a line of `bsdtar -tv`, such as "-rw-r--r--  0 1000 1000  512 Mar  2 09:26 ann/main.c".
Member memberIn(std::string_view listed) {
    std::istringstream fields{std::string(listed)};
    Member member{.kind = listed.front()};
    std::string skipped;
    fields >> skipped >> skipped >> skipped >> skipped >> member.size >> skipped >> skipped >>
        skipped;
    fields.ignore();
    std::getline(fields, member.name);
    const std::size_t arrow = member.kind == 'l'   ? member.name.rfind(" -> ")
                              : member.kind == 'h' ? member.name.rfind(" link to ")
                                                   : std::string::npos;
    const std::string target = arrow == std::string::npos ? "" : member.name.substr(arrow + 4);
    member.name = unescapedName(member.name.substr(0, arrow));
    member.name.erase(0, member.name.starts_with("./") ? 2 : 0);
    if (leadsOutside(member.name) ||
        leadsOutside((fs::path(member.name).parent_path() / target).lexically_normal())) {
        member.problem = Cause::ArchiveLeadsOutside;
    } else if (member.size > STUDENT_ALLOWANCE.bytes) {
        member.problem = Cause::ArchiveTooLarge;
    }
    return member;
}

std::string asPattern(std::string name) {
    for (const std::string special : {"\\", "*", "?", "[", "$"}) {
        name = replaced(name, special, '\\' + special);
    }
    return '^' + name;
}

/// A damaged member can stop bsdtar, so it is tried again without that one.
void extract(BuildFolder& folder, const Words& command, std::vector<Member>& members) {
    constexpr int MAX_TRIES = 20;
    for (int tries = 0; tries < MAX_TRIES; ++tries) {
        Words words = command;
        for (const Member& member : members) {
            if (member.problem) {
                words.insert(words.end(), {"--exclude", asPattern(member.name)});
            }
        }
        const std::string complaints = '\n' + unescapedName(folder.run(words).err);
        bool newDamage = false;
        for (Member& member : members) {
            if (!member.problem && contains(complaints, '\n' + member.name + ": ")) {
                member.problem = Cause::DamagedArchive;
                newDamage = true;
            }
        }
        if (!newDamage) {
            return;
        }
    }
}

/// Gives the name of a copy that another user can read.
std::string copyIn(BuildFolder& folder, const std::string& archive, const std::string& label) {
    std::string copy = "archive-" + label;
    fs::copy_file(archive, folder.path(copy), fs::copy_options::overwrite_existing);
    fs::permissions(folder.path(copy), fs::perms::owner_write, fs::perm_options::add);
    keepNamesAsBytes(folder.path(copy));
    return copy;
}

std::vector<Member> membersOf(BuildFolder& folder, const std::string& copy) {
    const std::string bsdtar = folder.need({"bsdtar"}, "libarchive-tools").front();
    const Run listing = folder.run({bsdtar, "--numeric-owner", "-tvf", folder.seen(copy)});
    if (!listing.ending.exited() || listing.ending.code != 0) {
        throw FatalProblem(
            {listing.ending.exited() ? Cause::DamagedArchive : Cause::ArchiveTooLarge});
    }
    std::vector<Member> members;
    for (std::string_view rest = listing.out; !rest.empty();) {
        const Member member = memberIn(takeLine(rest));
        if (member.name.find_first_not_of("./") != std::string::npos) { // Skips `./` itself.
            members.push_back(member);
        }
    }
    return members;
}

} // namespace

std::vector<HandInFile> namesIn(BuildFolder& folder, const std::string& archive) {
    const std::string copy = copyIn(folder, archive, "listed");
    std::vector<HandInFile> names;
    for (const Member& member : membersOf(folder, copy)) {
        if (member.kind != 'd') {
            names.push_back({member.name});
        }
    }
    return names;
}

std::vector<HandInFile> unpack(BuildFolder& folder, const std::string& archive,
                               ArchiveAllowance& allowance) {
    const std::string bsdtar = folder.need({"bsdtar"}, "libarchive-tools").front();
    const std::string number =
        std::to_string(std::distance(fs::directory_iterator(folder.path("out")), {}));
    const std::string copy = copyIn(folder, archive, number);
    const std::string subfolder = "out/" + number;
    fs::create_directory(folder.path(subfolder));
    fs::permissions(folder.path(subfolder), fs::perms::all);

    std::vector<Member> members = membersOf(folder, copy);
    for (const Member& member : members) {
        const std::uint64_t size = member.problem ? 0 : member.size;
        if (allowance.files-- == 0 || size > allowance.bytes) {
            throw FatalProblem({Cause::ArchiveTooLarge});
        }
        allowance.bytes -= size;
    }
    extract(folder,
            {bsdtar, "--no-same-owner", "--no-same-permissions", "--passphrase", "none", "-C",
             folder.seen(subfolder), "-xf", folder.seen(copy)},
            members);
    fs::remove(folder.path(copy));
    makeReadableByAll(folder.path(subfolder));

    std::map<std::string, HandInFile> files;
    for (HandInFile& file : filesIn(folder.path(subfolder))) {
        files[file.name] = std::move(file);
    }
    std::set<std::string> seen;
    for (Member& member : members) {
        std::error_code missing;
        if (!member.problem && member.kind == '-' &&
            fs::file_size(folder.path(subfolder) + '/' + member.name, missing) != member.size) {
            member.problem = Cause::DamagedArchive;
        }
        // Of two files of one name only the later is left, and nobody can tell which was meant.
        if (!member.problem && member.kind == '-' && !seen.insert(member.name).second &&
            !isLitter(member.name)) {
            member.problem = Cause::DamagedArchive;
        }
        if (member.problem) {
            files[member.name] = {member.name, "", problemWith(*member.problem, member.name)};
        }
    }
    std::vector<HandInFile> sorted;
    std::ranges::transform(files, std::back_inserter(sorted),
                           [](auto& entry) { return std::move(entry.second); });
    return sorted;
}

} // namespace ttt
