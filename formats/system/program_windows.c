// Starts a program and waits for it, on Windows.
#include "formats/system/program.h"
#include "formats/system/wide_windows.h"

#include <errno.h>
#include <io.h>

static HANDLE inherited(FILE *stream) {
    const HANDLE handle = (HANDLE)_get_osfhandle(_fileno(stream));
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SetFilePointer(handle, 0, NULL, FILE_BEGIN);
    return handle;
}

enum program_end program_run_on(const char *const *arguments, FILE *const streams[3], int seconds) {
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = inherited(streams[0]),
                            .hStdOutput = inherited(streams[1]),
                            .hStdError = inherited(streams[2])};
    wchar_t line[WIDE_MAX];
    PROCESS_INFORMATION process;
    if (!wide_command_line(arguments, line) ||
        !(CreateProcessW(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &process) ||
          wide_fail())) {
        return errno == ENOENT ? PROGRAM_MISSING : PROGRAM_NOT_RUN;
    }
    const bool ended =
        WaitForSingleObject(process.hProcess, 1000 * (DWORD)seconds) == WAIT_OBJECT_0;
    DWORD status = 1;
    if (ended) {
        GetExitCodeProcess(process.hProcess, &status);
    } else {
        TerminateProcess(process.hProcess, status);
    }
    CloseHandle(process.hThread);
    CloseHandle(process.hProcess);
    return !ended ? PROGRAM_TOO_SLOW : status == 0 ? PROGRAM_SUCCEEDED : PROGRAM_FAILED;
}
