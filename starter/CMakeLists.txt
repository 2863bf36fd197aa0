cmake_minimum_required(VERSION 4.0)
project(starter VERSION 0.1.0 DESCRIPTION "An app made with Weft" LANGUAGES CXX)

find_package(weft 0.1 REQUIRED)

weft_add_app(starter
  SOURCES main.cpp
  HOSTS web desktop
  TITLE "Starter"
  ICON assets/icon.svg
  ASSETS assets)
