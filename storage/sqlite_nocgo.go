//go:build !cgo

package storage

const haveSQLite = false

func faultOf(error) fault { return faultOther }
