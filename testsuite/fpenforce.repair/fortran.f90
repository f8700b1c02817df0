! The plugin loads in f951, and repairs what that makes.
! SPDX-License-Identifier: GPL-3.0-or-later

! { dg-do run }
! { dg-require fortran }
! { dg-options "-O2 -fno-inline -fomit-frame-pointer" }

integer function cube(n) bind(c)
  integer, value :: n
  cube = n * n * n
end function
! { dg-final { repaired cube omitted } }

program main
  interface
    integer function cube(n) bind(c)
      integer, value :: n
    end function
  end interface
  if (cube(3) /= 27) stop 1
end program
