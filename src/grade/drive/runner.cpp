#include "grade/drive/runner.hpp"

#include "io/terminal.hpp"
#include "process/shared_core.hpp"

namespace ttt {
namespace {

/// A board and a result fit in this many bytes, so a talkative program costs no more memory.
constexpr std::size_t KEPT_BYTES = 8192;

class ChildTerminal final : public Terminal {
public:
    ChildTerminal(const Supervisor& supervisor, const Program& program, const Limits& limits)
        : conversation(supervisor, program, limits, {.mergeStderr = true}) {}

    Reply answer(const std::optional<std::string>& line) override {
        if (line) {
            conversation.type(*line + '\n');
        }
        return conversation.listen();
    }

    bool readsSingleKeys() const override { return conversation.readsSingleKeys(); }

private:
    SharedCore core;
    Conversation conversation;
};

} // namespace

Sitting::Sitting(std::unique_ptr<Terminal> started) : terminal(std::move(started)) {
    add(std::nullopt);
}

bool Sitting::type(const std::string& line) {
    if (dialogue.ending) {
        return false;
    }
    dialogue.readsSingleKeys = terminal->readsSingleKeys();
    add(line);
    return true;
}

void Sitting::add(const std::optional<std::string>& line) {
    const Reply reply = terminal->answer(line);
    std::string text = withoutEscapeCodes(reply.out);
    std::erase(text, '\r');
    dialogue.ending = reply.ending;
    if (text.size() > KEPT_BYTES) {
        if (dialogue.timedOut() &&
            reply.ending.value_or(Ending()).stillPrinting) { // It is only slower about it.
            dialogue.ending = Ending{Ending::Kind::Flooded};
        }
        // Where a flood is cut off varies from run to run, but how it begins does not.
        const bool endless = reply.ending && (reply.ending->flooded() || reply.ending->timedOut());
        text = text.substr(endless ? 0 : text.size() - KEPT_BYTES, KEPT_BYTES);
    }
    dialogue.exchanges.push_back({line.value_or(""), std::move(text)});
}

Runner::Runner(const Supervisor& owner, const Program& program, const Limits& limits)
    : Runner(owner, [&owner, program, limits] {
          return std::make_unique<ChildTerminal>(owner, program, limits);
      }) {}

Dialogue Runner::run(const std::function<void(Sitting&)>& talk) {
    const auto once = [&] {
        ++started;
        Sitting sitting(launch());
        talk(sitting);
        return std::move(sitting.dialogue);
    };
    return supervisor.withSecondChance(once, std::mem_fn(&Dialogue::timedOut));
}

} // namespace ttt
