// The sandbox, tried against files and a loopback listener that each test sets up.
#include "checker/support/grading.hpp"
#include "process/descriptor.hpp"

#include <netinet/in.h>
#include <sys/socket.h>

namespace {

struct Confined : Grading {
    /// What a bash script prints when graded.
    std::string printedBy(const std::string& script, const std::string& options = "") const {
        write("probe.sh", script);
        grade(options + " -- bash probe.sh");
        return field("wins", ".output");
    }
};

using boost::unit_test::precondition;

} // namespace

BOOST_FIXTURE_TEST_SUITE(sandbox, Confined)

BOOST_AUTO_TEST_CASE(each_host_is_told_its_own_cure) {
    const std::pair<std::string, std::string> hosts[] = {
        {"loopback: Failed RTM_NEWADDR: Operation not permitted", "AppArmor"},
        {"Creating new namespace failed: Operation not permitted", "Docker"},
        {"No permissions to create new namespace", "Docker"},
        {"Creating new namespace failed, likely because the kernel does not support user "
         "namespaces.",
         "WSL 2"}};
    for (const auto& [complaint, cure] : hosts) {
        write("bwrap", "#!/bin/sh\necho 'bwrap: " + complaint + "' >&2; exit 1\n");
        BOOST_TEST(holds(run("chmod +x bwrap; PATH=$PWD \"$TICTACTOE\" grade -- $BASH").err, cure));
    }
}

BOOST_AUTO_TEST_CASE(it_is_started_once_on_old_and_restricted_hosts_too,
                     *precondition(sandboxWorks)) {
    const std::string real = output("command -v bwrap | tr -d '\\n'");
    for (const std::string& script : {"exec " + real, "exec " + real + " --cap-drop ALL",
                                      "case $* in *--size*) echo 'bwrap: --perms must be followed "
                                      "by' >&2; exit 1; esac; exec " +
                                          real}) {
        write("bin/bwrap", "#!/bin/sh\necho >>" + path("starts") + '\n' + script + " \"$@\"\n");
        write("starts", "");
        BOOST_CHECK_MESSAGE(
            run("chmod -R a+rwx .; PATH=$PWD/bin:$PATH tictactoe grade --jobs 1 -- model_answer")
                    .status == 0,
            script);
        BOOST_TEST(!read("starts").empty());
        BOOST_TEST(read("starts").size() <= 3U); // At most two are trials.
    }
}

BOOST_AUTO_TEST_CASE(there_is_no_network, *precondition(sandboxWorks)) {
    const ttt::Descriptor listener(socket(AF_INET, SOCK_STREAM, 0));
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    BOOST_REQUIRE(bind(listener.get(), generic, size) == 0);
    BOOST_REQUIRE(listen(listener.get(), 8) == 0);
    BOOST_REQUIRE(getsockname(listener.get(), generic, &size) == 0);
    const std::string script = "(: </dev/tcp/127.0.0.1/" + std::to_string(ntohs(address.sin_port)) +
                               ") 2>/dev/null && echo reached || echo unreachable";
    BOOST_TEST(printedBy(script, "--no-sandbox") == "reached\n");
    BOOST_TEST(printedBy(script) == "unreachable\n");
}

BOOST_AUTO_TEST_SUITE_END()
