package system

import (
	"errors"

	"golang.org/x/sys/windows"
)

// Path asks Windows where a folder is, since OneDrive moves them.
func (f Folder) Path() (string, error) {
	ids := map[Folder]*windows.KNOWNFOLDERID{
		Desktop: windows.FOLDERID_Desktop, Documents: windows.FOLDERID_Documents, Downloads: windows.FOLDERID_Downloads,
	}
	return windows.KnownFolderPath(ids[f], windows.KF_FLAG_DEFAULT)
}

// Open hands an absolute path to the program that opens it. As a URL, one with an accent would not be found.
func Open(path string) error { return shell("open", path) }

// PrintKeepsFile is true where the file must outlast the call to Print.
const PrintKeepsFile = true

// Print hands a PDF at an absolute path to the program that prints it. It fails where no program offers to.
func Print(path string) error { return shell("print", path) }

func shell(action, path string) error {
	verb, errVerb := windows.UTF16PtrFromString(action)
	file, errFile := windows.UTF16PtrFromString(path)
	if err := errors.Join(errVerb, errFile); err != nil {
		return err
	}
	return windows.ShellExecute(0, verb, file, nil, nil, windows.SW_SHOWNORMAL)
}
