// Package system is what the window asks of the operating system, where the systems differ.
package system

// Folder is one of the user's own folders.
type Folder string

// The folders that every desktop has, by their usual names.
const (
	Desktop   Folder = "Desktop"
	Documents Folder = "Documents"
	Downloads Folder = "Downloads"
)
