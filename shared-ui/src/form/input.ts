import TextInput from 'antd/es/input/Input';
import Password from 'antd/es/input/Password';
import TextArea from 'antd/es/input/TextArea';

/** antd's `Input` without the search, code and group variants, which sign-in would have to load. */
export const Input = Object.assign(TextInput, { Password, TextArea });
