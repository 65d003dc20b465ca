// The sandbox, tried against files and a loopback listener that each test sets up.
#include "process/descriptor.hpp"
#include "support/grading.hpp"

#include <netinet/in.h>
#include <sys/socket.h>

namespace {

struct Confined : Grading {
    /// What a bash script prints when graded.
    std::string printedBy(const std::string& script, const std::string& options = "") const {
        write("probe.sh", script);
        run("export SECRET=exposed; tictactoe grade --format json --output report.json " + options +
            " -- bash probe.sh");
        return field("wins", ".output");
    }
};

using boost::unit_test::precondition;

} // namespace

BOOST_FIXTURE_TEST_SUITE(sandbox, Confined)

BOOST_AUTO_TEST_CASE(without_bubblewrap_it_stops_and_advises) {
    const ShellResult missing = run("PATH=$PWD \"$TICTACTOE\" grade -- /bin/true");
    BOOST_TEST(missing.status == 2);
    BOOST_TEST(holds(missing.err, "apt install bubblewrap"));

    write("bwrap", "#!/bin/sh\necho 'bwrap: not permitted' >&2; exit 1\n");
    const ShellResult broken = run("chmod +x bwrap; PATH=$PWD \"$TICTACTOE\" grade -- /bin/true");
    BOOST_TEST(broken.status == 2);
    BOOST_TEST(holds(broken.err, "not permitted"));
    BOOST_TEST(holds(broken.err, "--no-sandbox"));
}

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
        BOOST_TEST(
            holds(run("chmod +x bwrap; PATH=$PWD \"$TICTACTOE\" grade -- /bin/true").err, cure));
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
        BOOST_TEST(
            run("chmod -R a+rwx .; PATH=$PWD/bin:$PATH tictactoe grade --jobs 1 -- model_answer")
                    .status == 0,
            script);
        BOOST_TEST(read("starts").size() <= 3U); // At most two are trials.
    }
}

BOOST_AUTO_TEST_CASE(it_starts_when_our_libraries_are_outside_usr, *precondition(sandboxWorks)) {
    BOOST_TEST(holds(output("ldd \"$(command -v tictactoe_with_a_library)\""), "libelsewhere.so"));
    BOOST_TEST(output("tictactoe_with_a_library grade -- model_answer | tail -n 1") ==
               "1 passed, 0 failed\n");
}

BOOST_AUTO_TEST_CASE(each_run_starts_clean_and_cannot_reach_the_warden,
                     *precondition(sandboxWorks)) {
    write("probe.sh",
          "exec 2>/dev/null; ls -A; pgrep -x tail; ls /proc/1/fd; kill -9 1; echo clean\n"
          "mkdir -p a/b; touch .c; chmod 0 a; setsid tail -f /dev/null &\n");
    write("cases/first.transcript", "| clean\n");
    write("cases/second.transcript", "| clean\n");
    grade("--jobs 1 --expect cases -- bash probe.sh");
    BOOST_TEST(field("first", ".status") + field("second", ".status") == "passpass");
}

BOOST_AUTO_TEST_CASE(a_correct_program_passes_in_it, *precondition(sandboxWorks)) {
    write("game.cpp", modelAnswer());
    BOOST_TEST(grade("--expect \"$ROOT/transcripts/assignment/sample.transcript\" game.cpp") == 0);
    BOOST_TEST(each(".score") == "110");
}

BOOST_AUTO_TEST_CASE(files_and_variables_are_hidden, *precondition(sandboxWorks)) {
    write("other.txt", "exposed\n");
    const std::string script = "cat " + path("other.txt") + " 2>/dev/null; echo \"[$SECRET]\"";
    BOOST_TEST(printedBy(script, "--no-sandbox") == "exposed\n[exposed]\n");
    BOOST_TEST(printedBy(script) == "[]\n");
}

BOOST_AUTO_TEST_CASE(the_compiler_is_confined_too, *precondition(sandboxWorks)) {
    write("other.h", "#error exposed\n");
    write("peek.cpp", "#include \"" + path("other.h") + "\"\nint main() {}\n");
    grade("--no-sandbox peek.cpp");
    BOOST_TEST(holds(field("compiles", ".output"), "exposed"));
    grade("peek.cpp");
    BOOST_TEST(holds(field("compiles", ".output"), "No such file"));
}

BOOST_AUTO_TEST_CASE(only_a_small_scratch_folder_is_writable, *precondition(sandboxWorks)) {
    BOOST_TEST(
        printedBy(
            "exec 2>/dev/null\n"
            "for place in \"$0\" /made /dev/made /dev/shm/made made; do\n"
            "  echo >>\"$place\" && echo \"wrote $place\"\n"
            "done\n"
            "for name in a b; do head -c 10M /dev/zero >$name || echo \"$name: full\"; done") ==
        "wrote made\nb: full\n");
}

BOOST_AUTO_TEST_CASE(processes_are_limited, *precondition(sandboxWorks)) {
    write("forks.c",
          "#include <stdio.h>\n#include <unistd.h>\nint main(void) {\n"
          "for (int n = 0; n < 2000; ++n) { int child = fork();\n"
          "if (child == 0) { pause(); } if (child < 0) { return puts(\"refused\") < 0; } } }\n");
    grade("forks.c");
    BOOST_TEST(field("wins", ".output") == "refused\n");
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

BOOST_AUTO_TEST_CASE(a_crash_in_it_is_named, *precondition(sandboxWorks)) {
    grade("-- unruly crash");
    BOOST_TEST(holds(field("wins", ".message"), "SIGSEGV"));
}

BOOST_AUTO_TEST_SUITE_END()
