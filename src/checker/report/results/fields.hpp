// The optional fields of a results file, in their order. One list serves to write and to read them.
#pragma once

namespace ttt {

// `field` is a writer or a reader, and is called with a key and a member. The writer leaves out an
// empty member, and the reader leaves a member empty if its key is missing.
// `field.exact` adds or takes the bytes that JSON's text cannot hold.

template <typename Field, typename Check>
void evidenceFields(const Field& field, Check& check) {
    field("cause", check.cause);
    if (Field::IS_READING || !check.advice.empty()) {
        field("student_message", check.message);
    }
    field("advice", check.advice);
    field("expected", check.expected);
    field("hint", check.hint);
    field("screen", check.screen);
    field("transcript", check.transcript);
    field("boards", check.boards);
    if (!check.boards.empty()) {
        field.cells("marked_cells", check.markedCells);
    }
    field("parts", check.parts);
    field("input_is_cut", check.inputIsCut);
    field.exact("transcript", check.transcript);
    field.exactLines("input", check.input);
    field("hidden", check.hidden);
    field.exact("id", check.name);
    field("of_source", check.ofSource);
    field("is_case", check.isCase);
    field("expected_part", check.expectedPart);
    field("printed_part", check.printedPart);
    field("symptom", check.symptom);
    field("lines_left_untried", check.linesLeftUntried);
}

template <typename Field, typename Built>
void programFields(const Field& field, Built& program) {
    field("compiler", program.compiler);
}

template <typename Field, typename Work>
void lookFields(const Field& field, Work& handIn) {
    field("feedback_name", handIn.student.feedbackName);
    field("play_arguments", handIn.playArguments);
    field("sources", handIn.sources);
    field("attempt", handIn.student.attempt);
}

template <typename Field, typename Who>
void originFields(const Field& field, Who& student) {
    field("download", student.download);
    field("site", student.site);
    field("is_group", student.isGroup);
    field("file_prefix", student.filePrefix);
    field.exact("name", student.name);
    field.exact("id", student.id);
    field.exact("download", student.download);
    field.exact("file_prefix", student.filePrefix);
}

} // namespace ttt
