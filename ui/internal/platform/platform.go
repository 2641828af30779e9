// Package platform says what differs between a desktop and a browser. Each name is declared in desktop.go,
// which says what it is for, and again in browser_js.go. What needs Fyne is in the package tab.
//
// Files need no code here: in a browser the os package calls the page, whose cmd/web/page/files.js answers.
package platform
