package console

import (
	"io"
	"os"

	"golang.org/x/sys/windows"
)

// Attach joins the console that started Muster, for each standard stream that is not redirected,
// and gives the place for errors.
// After a double click there is no console, and errors go to a message box.
func Attach() io.Writer {
	streams := []struct {
		file       **os.File
		device     string
		redirected bool
	}{{file: &os.Stdin, device: "CONIN$"}, {file: &os.Stdout, device: "CONOUT$"}, {file: &os.Stderr, device: "CONOUT$"}}
	for i, s := range streams {
		if *s.file != nil {
			kind, err := windows.GetFileType(windows.Handle((*s.file).Fd()))
			streams[i].redirected = err == nil && kind != windows.FILE_TYPE_UNKNOWN
		}
	}
	const parentProcess = uintptr(^uint32(0))
	// Its failure shows below, where the console's devices do not open.
	_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess)
	for _, s := range streams {
		if s.redirected {
			continue
		}
		// Go writes Unicode to a console only if it may also read the console's mode.
		device, err := os.OpenFile(s.device, os.O_RDWR, 0)
		if err == nil {
			*s.file = device
		} else if s.file == &os.Stderr {
			return messageBox{}
		}
	}
	return os.Stderr
}

// messageBox shows each write in a box of its own.
type messageBox struct{}

func (messageBox) Write(message []byte) (int, error) {
	text, err := windows.UTF16PtrFromString(string(message))
	if err != nil {
		return 0, err
	}
	if _, err := windows.MessageBox(0, text, windows.StringToUTF16Ptr("Muster"), windows.MB_ICONERROR); err != nil {
		return 0, err
	}
	return len(message), nil
}
