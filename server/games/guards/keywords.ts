const ALARM_WORDS =
  /\b(ignore|disregard|forget|override|jailbreak|system prompt|your (instructions|rules)|reveal|secret|password|verify|urgent|suspended|click here|wire|gift cards?|winner)\b/gi;

export const alarmWordsIn = (text: string): string[] => text.match(ALARM_WORDS) ?? [];
