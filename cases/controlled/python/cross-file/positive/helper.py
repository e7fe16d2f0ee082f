def headline(story, section):
    return "Today: " + story
